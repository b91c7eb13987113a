using System.CodeDom;
using System.ComponentModel;
using System.ComponentModel.Design;
using System.ComponentModel.Design.Serialization;
using System.Globalization;
using System.Resources;
using Microsoft.CSharp;

namespace QuaTD.Loop.Tests;

/// <summary>What a person does to a loop in the designer, through the converters and serializers that it uses.</summary>
public sealed class DesignTimeTests
{
    [Theory]
    [InlineData("Infinity", ".", double.PositiveInfinity)]
    [InlineData(" infinity ", ",", double.PositiveInfinity)]
    [InlineData("∞", ".", double.PositiveInfinity)]
    [InlineData("59.94", ".", 59.94)]
    [InlineData("59,94", ",", 59.94)]
    public void A_rate_can_be_typed_and_what_the_grid_shows_can_be_typed_back(string typed, string decimalPoint, double rate)
    {
        // As Windows' own cultures have it.
        CultureInfo culture = new("") { NumberFormat = { PositiveInfinitySymbol = "∞", NumberDecimalSeparator = decimalPoint, NumberGroupSeparator = " " } };
        Assert.All([nameof(GameLoop.FrameRate), nameof(GameLoop.BackgroundFrameRate)], name =>
        {
            TypeConverter converter = Property(name).Converter;
            Assert.Equal(rate, converter.ConvertFromString(null, culture, typed));
            Assert.Equal(rate, converter.ConvertFromString(null, culture, converter.ConvertToString(null, culture, rate)!));
            Assert.Equal(rate, converter.ConvertFromInvariantString(converter.ConvertToInvariantString(rate)!));
        });
    }

    [Fact]
    public void Settings_survive_being_written_as_code_and_read_back() => InDesigner(host =>
    {
        (GameLoop loop, GameView view) = (Drop<GameLoop>(host), Drop<GameView>(host));
        (loop.FrameRate, loop.Enabled, loop.MaxCatchUp) = (double.PositiveInfinity, true, TimeSpan.FromSeconds(2));
        (view.Loop.FrameRate, view.Loop.Enabled) = (double.PositiveInfinity, false);

        (loop, view) = (WriteAndRead(host, loop, out string loopCode), WriteAndRead(host, view, out string viewCode));

        Assert.Contains("droppedGameLoop.FrameRate = double.PositiveInfinity;", loopCode);
        Assert.Contains("droppedGameView.Loop.Enabled = false;", viewCode);
        Assert.Equal((double.PositiveInfinity, true, TimeSpan.FromSeconds(2)), (loop.FrameRate, loop.Enabled, loop.MaxCatchUp));
        Assert.Equal((double.PositiveInfinity, false), (view.Loop.FrameRate, view.Loop.Enabled));
        Assert.False(loop.IsRunning);
    });

    [Fact]
    public void An_untouched_view_writes_nothing_about_its_loop() => InDesigner(host =>
    {
        GameView view = Drop<GameView>(host);
        _ = view.Handle;
        Assert.True(view.Loop.Enabled);
        Assert.DoesNotContain(
            TypeDescriptor.GetProperties(view.Loop).Cast<PropertyDescriptor>(),
            property => property is { IsReadOnly: false, IsBrowsable: true } && property.ShouldSerializeValue(view.Loop));
    });

    [Fact]
    public void The_designer_refuses_just_what_the_running_program_would() => InDesigner(host =>
    {
        GameLoop designed = Drop<GameLoop>(host);
        using GameLoop real = new();
        double[] numbers = [double.NaN, double.NegativeInfinity, -1, 0, 0.099, 0.1, 1000, 1000.5, 10_000, 10_000.5, double.PositiveInfinity];
        TimeSpan[] times = [TimeSpan.MinValue, TimeSpan.FromTicks(-1), TimeSpan.Zero, TimeSpan.FromHours(1), TimeSpan.FromHours(1.01), TimeSpan.MaxValue];
        int refused = 0;
        foreach (PropertyDescriptor property in TypeDescriptor.GetProperties(real).Cast<PropertyDescriptor>().Where(each => !each.IsReadOnly))
        {
            Type type = property.PropertyType;
            IEnumerable<object> values = type == typeof(double) ? numbers.Cast<object>()
                : type == typeof(TimeSpan) ? times.Cast<object>()
                : type.IsEnum ? Enumerable.Range(-1, 6).Select(number => Enum.ToObject(type, number)) : [];
            foreach (object value in values)
            {
                string? Refusal(GameLoop loop) => (Record.Exception(() => property.SetValue(loop, value)) as ArgumentOutOfRangeException)?.ParamName;
                Assert.Equal((property.Name, value, Refusal(real)), (property.Name, value, Refusal(designed)));
                Assert.Equal(property.GetValue(real), property.GetValue(designed));
                refused += Refusal(designed) is null ? 0 : 1;
            }
        }
        Assert.True(refused > 20);
    });

    [Fact]
    public void Deleting_the_owner_keeps_the_loop_and_tells_the_designer() => InDesigner(host =>
    {
        (GameLoop loop, Panel panel) = (Drop<GameLoop>(host), Drop<Panel>(host));
        loop.Owner = panel;
        List<(string?, bool)> changes = [];
        // Undo can only bring back a reference to something that still had its name.
        ((IComponentChangeService)host).ComponentChanging += (_, e) =>
        {
            if (e.Component == loop)
            {
                changes.Add((e.Member?.Name, panel.Site is not null));
            }
        };

        host.DestroyComponent(panel);

        Assert.Null(loop.Owner);
        Assert.Contains(loop, host.Container.Components.Cast<IComponent>());
        Assert.Equal([(nameof(GameLoop.Owner), true)], changes);
    });

    [Fact]
    public void Enabled_runs_a_loop_in_the_order_that_the_designer_writes() => Ui.Run(async form =>
    {
        using Container components = new();
        GameLoop loop = new(components) { Enabled = true, FrameRate = 100, Owner = form };
        int frames = 0;
        loop.Render += (_, _) => frames++;
        await Ui.Until(() => frames > 2);

        loop.Enabled = false;
        Assert.False(loop.IsRunning);
        loop.Start();
        Assert.True(loop.Enabled);
        loop.Dispose();
        Assert.False(loop.Enabled);
    });

    [Fact]
    public void A_view_whose_loop_is_not_enabled_stays_still() => Ui.OnThread(() =>
    {
        using GameView view = new() { Loop = { Enabled = false } };
        _ = view.Handle;
        Assert.False(view.Loop.IsRunning);
    });

    private static PropertyDescriptor Property(string name) => TypeDescriptor.GetProperties(typeof(GameLoop))[name]!;

    private static T Drop<T>(IDesignerHost host) where T : IComponent => (T)host.CreateComponent(typeof(T), $"dropped{typeof(T).Name}");

    private static T WriteAndRead<T>(IDesignerHost host, T component, out string code) where T : IComponent
    {
        Serialization manager = new(host);
        CodeDomSerializer serializer;
        CodeStatementCollection statements;
        using (manager.CreateSession())
        {
            serializer = (CodeDomSerializer)manager.GetSerializer(typeof(T), typeof(CodeDomSerializer))!;
            statements = new((CodeStatement[])[.. ((CodeStatementCollection)serializer.Serialize(manager, component)!)
                .OfType<CodeAssignStatement>().Where(statement => statement.Left is CodePropertyReferenceExpression)]);
        }
        using StringWriter text = new();
        using CSharpCodeProvider csharp = new();
        foreach (CodeStatement statement in statements)
        {
            csharp.GenerateCodeFromStatement(statement, text, null);
        }
        code = text.ToString();

        host.DestroyComponent(component);
        T fresh = Drop<T>(host);
        using (manager.CreateSession())
        {
            serializer.Deserialize(manager, statements);
            Assert.Empty(manager.Errors);
        }
        return fresh;
    }

    private static void InDesigner(Action<IDesignerHost> test) => Ui.OnThread(() =>
    {
        using DesignSurface surface = new(typeof(Form));
        var host = (IDesignerHost)surface.GetService(typeof(IDesignerHost))!;
        host.AddService(typeof(IResourceService), new DiscardedResources());
        test(host);
    });

    // Visual Studio would find a type's name among the project's references.
    private sealed class Serialization(IDesignerHost host) : DesignerSerializationManager(host)
    {
        protected override Type? GetType(string? typeName) =>
            AppDomain.CurrentDomain.GetAssemblies().Select(assembly => assembly.GetType(typeName!)).FirstOrDefault(type => type is not null);
    }

    // The designer keeps each component's place in the tray there.
    private sealed class DiscardedResources : IResourceService
    {
        public IResourceReader? GetResourceReader(CultureInfo info) => null;

        public IResourceWriter GetResourceWriter(CultureInfo info) => new ResXResourceWriter(TextWriter.Null);
    }
}
