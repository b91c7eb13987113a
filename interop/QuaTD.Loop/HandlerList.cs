namespace QuaTD.Loop;

/// <summary>An event's handlers, which can be called one by one without allocating.</summary>
internal sealed class HandlerList<TArgs>
{
    private readonly object _lock = new();
    private EventHandler<TArgs>? _combined;
    private EventHandler<TArgs>[] _each = [];

    public bool IsRaising { get; private set; }

    public void Add(EventHandler<TArgs>? handler) => Change(Delegate.Combine, handler);

    public void Remove(EventHandler<TArgs>? handler) => Change(Delegate.Remove, handler);

    /// <summary>Calls the handlers until one of them stops the loop.</summary>
    public void Raise(object sender, TArgs args, GameLoop loop)
    {
        int run = loop.Run;
        IsRaising = true;
        try
        {
            foreach (EventHandler<TArgs> handler in _each)
            {
                if (loop.Run != run)
                {
                    return;
                }
                handler(sender, args);
            }
        }
        finally
        {
            IsRaising = false;
        }
    }

    private void Change(Func<Delegate?, Delegate?, Delegate?> change, EventHandler<TArgs>? handler)
    {
        lock (_lock)
        {
            _combined = (EventHandler<TArgs>?)change(_combined, handler);
            _each = [.. _combined?.GetInvocationList().Cast<EventHandler<TArgs>>() ?? []];
        }
    }
}
