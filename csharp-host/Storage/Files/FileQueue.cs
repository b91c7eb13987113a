using System.Collections.Concurrent;
using System.Runtime.ExceptionServices;

namespace QuaTD.Storage.Files;

/// <summary>Runs jobs off the UI thread, one at a time and in order, and holds their replies until that thread takes them.</summary>
internal sealed class FileQueue
{
    private readonly ConcurrentQueue<Action> _replies = [];
    private readonly Lock _gate = new();
    private Task _last = Task.CompletedTask;

    /// <summary>Raised on another thread when <see cref="Deliver"/> has something to do.</summary>
    public event Action? Replied;

    public void Add(Action job)
    {
        lock (_gate)
        {
            _last = _last.ContinueWith(_ => Run(job), TaskScheduler.Default);
        }
    }

    /// <summary>Replies with the finished task, whether the job returned or threw.</summary>
    public void Add<T>(Func<T> job, Action<Task<T>> reply)
    {
        lock (_gate)
        {
            _last = _last.ContinueWith(_ => job(), TaskScheduler.Default).ContinueWith(finished => Reply(() => reply(finished)), TaskScheduler.Default);
        }
    }

    public void Reply(Action reply)
    {
        _replies.Enqueue(reply);
        Replied?.Invoke();
    }

    public void Deliver()
    {
        while (_replies.TryDequeue(out Action? reply))
        {
            reply();
        }
    }

    /// <summary>Waits for every job so far.</summary>
    public void Finish()
    {
        _last.Wait();
        Deliver();
    }

    // A fault in a job is raised on the UI thread, as any other would be.
    private void Run(Action job)
    {
        try
        {
            job();
        }
        catch (Exception error)
        {
            Reply(ExceptionDispatchInfo.Capture(error).Throw);
        }
    }
}
