using System.Runtime.InteropServices;

namespace QuaTD.Loop.Tests;

public sealed class ViewInputTests
{
    private const int KeyDown = 0x100, KeyUp = 0x101, Repeat = 1 << 30, Extended = 1 << 24;

    [Fact]
    public void Arrows_are_held_without_moving_the_focus_and_are_let_go_when_it_leaves() => Ui.Run(async form =>
    {
        Button button = new() { Parent = form, Top = 300 };
        GameView view = new() { Parent = form };
        button.Focus();
        RealInput.Click(view.PointToScreen(new Point(20, 20)));
        await Ui.Until(form, () => view.Focused);

        try
        {
            await Ui.Until(form, () =>
            {
                // Held keys repeat. Wine needs that here: it resets modifiers as the window gains the focus.
                RealInput.Press(Keys.Down);
                RealInput.Press(Keys.ShiftKey);
                return view.IsKeyDown(Keys.Down) && view.IsKeyDown(Keys.Shift);
            });
            Assert.False(view.IsKeyDown(Keys.Up));
            button.Focus();
            Assert.False(view.IsKeyDown(Keys.Down));
        }
        finally
        {
            RealInput.Release(Keys.ShiftKey);
            RealInput.Release(Keys.Down);
        }
        await Ui.AWhile();
        view.Focus();
        await Ui.Until(form, () => view.Focused && !view.IsKeyDown(Keys.Down));
    });

    [Theory]
    [InlineData(Keys.Space, 10.0, false)]
    [InlineData(Keys.Space, 500.0, true)]
    [InlineData(Keys.LButton, 60.0, false)]
    [InlineData(Keys.RButton, 0.0, true)]
    public void Each_short_tap_is_seen_by_exactly_one_update(Keys key, double updateRate, bool onDemand) => Ui.Run(async form =>
    {
        GameView view = await FocusedView(form);
        (view.Loop.UpdateRate, view.Loop.OnDemand) = (updateRate, onDemand);
        Watch watch = new(view, key);
        view.Invalidate();
        await Ui.Until(() => watch.Updates > 0);

        for (int i = 0; i < 20; i++)
        {
            if (key == Keys.Space)
            {
                RealInput.Type(key);
            }
            else
            {
                RealInput.Click(view.PointToScreen(new Point(30, 40)), key == Keys.LButton ? MouseButtons.Left : MouseButtons.Right);
            }
        }

        await Ui.Until(() => watch.Presses >= 20);
        await Ui.AWhile();
        Assert.Equal(20, watch.Presses);
        Assert.True(watch.Downs >= 20);
        Assert.False(view.IsKeyDown(key) || view.WasKeyPressed(key));
    });

    [Fact]
    public void The_key_that_closes_a_dialog_does_not_open_it_again() => Ui.Run(async form =>
    {
        GameView view = await FocusedView(form);
        int opened = 0;
        view.Loop.Update += (_, _) =>
        {
            if (view.IsKeyDown(Keys.Escape) && ++opened == 1)
            {
                using Form pause = new();
                pause.CancelButton = new Button { Parent = pause };
                pause.Shown += async (_, _) =>
                {
                    RealInput.Release(Keys.Escape);
                    await Ui.Until(pause, () => pause.ContainsFocus);
                    RealInput.Press(Keys.Escape);
                };
                pause.ShowDialog(form);
            }
        };
        try
        {
            RealInput.Press(Keys.Escape);
            await Ui.Until(form, () => opened > 0 && Application.OpenForms.Cast<Form>().All(open => !open.Modal) && view.Focused);
            // The key is still held, and repeats.
            Send(view, KeyDown, Keys.Escape, Repeat);
            await Ui.AWhile();
        }
        finally
        {
            RealInput.Release(Keys.Escape);
        }
        Assert.Equal(1, opened);
    });

    [Fact]
    public void Keys_that_a_shortcut_the_default_button_or_KeyPreview_takes_never_arrive() => Ui.Run(async form =>
    {
        int taken = 0;
        Button button = new() { Parent = form, Top = 300, Text = "&Start" };
        button.Click += (_, _) => taken++;
        form.Controls.Add(new MenuStrip { Items = { new ToolStripMenuItem("Run", null, (_, _) => taken++, Keys.F5) } });
        (form.AcceptButton, form.KeyPreview) = (button, true);
        form.KeyDown += (_, e) => taken += (e.Handled = e.KeyCode == Keys.P) ? 1 : 0;
        GameView view = await FocusedView(form);
        Watch[] others = [new(view, Keys.F5), new(view, Keys.Enter), new(view, Keys.P)];
        Watch letter = new(view, Keys.S);

        Array.ForEach([Keys.F5, Keys.Enter, Keys.P, Keys.S], key => RealInput.Type(key));

        await Ui.Until(() => letter.Presses == 1);
        await Ui.AWhile();
        Assert.Equal(3, taken);
        Assert.All(others, watch => Assert.Equal(0, watch.Downs));
    });

    [Fact]
    public void A_letter_with_Alt_arrives_unless_it_is_a_mnemonic() => Ui.Run(async form =>
    {
        int clicks = 0;
        form.Controls.Add(new MenuStrip { Items = { new ToolStripMenuItem("&Game", null, (_, _) => clicks++) } });
        GameView view = await FocusedView(form);
        Watch free = new(view, Keys.Alt | Keys.J), mnemonic = new(view, Keys.G);

        RealInput.Type(Keys.Menu, Keys.J);
        await Ui.Until(() => free.Presses == 1);
        view.KeyDown += (_, e) => e.SuppressKeyPress = e.KeyCode == Keys.J;
        RealInput.Type(Keys.Menu, Keys.J);
        await Ui.Until(() => free.Presses == 2);
        RealInput.Type(Keys.Menu, Keys.G);
        await Ui.Until(() => clicks == 1);
        await Ui.AWhile();

        Assert.Equal((2, 0), (free.Presses, mnemonic.Downs));
    });

    [Fact]
    public void PreviewKeyDown_claims_such_keys_for_the_view() => Ui.Run(async form =>
    {
        int taken = 0;
        Button button = new() { Parent = form, Top = 300 };
        button.Click += (_, _) => taken++;
        form.Controls.Add(new MenuStrip { Items = { new ToolStripMenuItem("Run", null, (_, _) => taken++, Keys.F5) } });
        form.AcceptButton = form.CancelButton = button;
        GameView view = await FocusedView(form);
        Keys[] keys = [Keys.Tab, Keys.F5, Keys.Enter, Keys.Escape];
        view.PreviewKeyDown += (_, e) => e.IsInputKey = keys.Contains(e.KeyCode);
        Watch[] watches = [.. keys.Select(key => new Watch(view, key))];

        Array.ForEach(keys, key => RealInput.Type(key));

        await Ui.Until(() => watches.All(watch => watch.Presses == 1));
        Assert.Equal((0, true), (taken, view.Focused));
    });

    [Fact]
    public void A_key_whose_release_is_swallowed_does_not_stick() => Ui.Run(async form =>
    {
        GameView view = await FocusedView(form);
        Application.AddMessageFilter(new SwallowReleases());
        RealInput.Press(Keys.A);
        try
        {
            await Ui.Until(form, () => view.IsKeyDown(Keys.A));
        }
        finally
        {
            RealInput.Release(Keys.A);
        }
        await Ui.Until(form, () => !view.IsKeyDown(Keys.A));
    });

    [Fact]
    public void A_press_during_a_pause_reaches_a_render_and_a_step_but_not_the_resumed_game() => Ui.Run(async form =>
    {
        GameView view = new() { Parent = form, Loop = { Paused = true } };
        Watch watch = new(view, Keys.Space);
        int rendered = 0;
        view.Render += (_, _) => rendered += view.WasKeyPressed(Keys.Space) ? 1 : 0;
        for (int i = 0; i < 3; i++)
        {
            Send(view, KeyDown, Keys.Space);
            Send(view, KeyUp, Keys.Space);
        }

        view.Loop.Step();
        await Ui.Until(() => watch.Updates == 1);
        view.Loop.Paused = false;
        await Ui.Until(() => watch.Updates > 5);
        Assert.Equal((1, 1), (watch.Presses, rendered));
    });

    [Theory]
    [InlineData(Keys.ShiftKey, 0x36 << 16, Keys.Shift, Keys.RShiftKey, Keys.LShiftKey)]
    [InlineData(Keys.ControlKey, 0, Keys.Control, Keys.LControlKey, Keys.RControlKey)]
    [InlineData(Keys.Menu, Extended, Keys.Alt, Keys.RMenu, Keys.LMenu)]
    public void Modifiers_are_known_by_every_name_and_by_side(Keys code, int details, Keys modifier, Keys side, Keys otherSide) => Ui.OnThread(() =>
    {
        using GameView view = new();
        Send(view, KeyDown, code, details);
        Assert.Equal([true, true, true, false], new[] { code, modifier, side, otherSide }.Select(view.IsKeyDown));
        Send(view, KeyUp, code, details);
        Assert.False(view.IsKeyDown(modifier));
    });

    [Fact]
    public void A_key_that_is_named_with_a_modifier_needs_that_modifier() => Ui.OnThread(() =>
    {
        using GameView view = new() { Loop = { Enabled = false } };
        Watch chord = new(view, Keys.Control | Keys.S);
        Send(view, KeyDown, Keys.S);
        view.Loop.Advance(TimeSpan.FromSeconds(0.1));
        Assert.Equal((0, 0), (chord.Presses, chord.Downs));

        Send(view, KeyDown, Keys.ControlKey);
        Assert.Equal((true, false), (view.IsKeyDown(Keys.Control | Keys.S), view.IsKeyDown(Keys.Control | Keys.Shift)));
        Send(view, KeyUp, Keys.S);
        view.Loop.Advance(TimeSpan.FromSeconds(0.1));
        Send(view, KeyDown, Keys.S);
        Send(view, KeyUp, Keys.S);
        Send(view, KeyUp, Keys.ControlKey);
        view.Loop.Advance(TimeSpan.FromSeconds(0.1));
        Assert.Equal((1, 1), (chord.Presses, chord.Downs));
    });

    [Theory]
    [InlineData(0x207, 0, Keys.MButton)]
    [InlineData(0x20B, 1 << 16, Keys.XButton1)]
    [InlineData(0x20B, 2 << 16, Keys.XButton2)]
    public void The_other_mouse_buttons_are_keys_too(int down, int which, Keys key) => Ui.OnThread(() =>
    {
        using GameView view = new();
        Send(view, down, (Keys)which, (7 << 16) | 0xFFFD);
        Assert.True(view.IsKeyDown(key));
        Assert.Equal(new Point(-3, 7), view.PointerPosition);
        Send(view, down + 1, (Keys)which);
        Assert.False(view.IsKeyDown(key));
    });

    [Fact]
    public void Input_methods_are_off_until_the_program_turns_them_on_but_not_for_a_text_box_on_the_view() => Ui.OnThread(() =>
    {
        using ImeView view = new();
        TextBox chat = new() { Parent = view }, code = new() { ImeMode = ImeMode.Disable, Parent = view };
        Assert.Equal((ImeMode.Disable, ImeMode.NoControl, ImeMode.Disable), (view.ImeMode, chat.ImeMode, code.ImeMode));
        view.ImeMode = ImeMode.On;
        Assert.True(view.ImeMode == ImeMode.On && view.MayUseIme);
    });

    private static async Task<GameView> FocusedView(Form form)
    {
        GameView view = new() { Parent = form };
        await Ui.Until(form, () => view.Focus());
        return view;
    }

    private static void Send(Control view, int message, Keys key, int details = 0) => SendMessageW(view.Handle, message, (nint)key, details);

    [DllImport("user32.dll")]
    private static extern nint SendMessageW(nint window, int message, nint w, nint l);

    /// <summary>Counts the updates, and those that saw a key.</summary>
    private sealed class Watch
    {
        public Watch(GameView view, Keys key) => view.Loop.Update += (_, _) =>
        {
            Presses += view.WasKeyPressed(key) ? 1 : 0;
            Downs += view.IsKeyDown(key) ? 1 : 0;
            Updates++;
        };

        public int Updates { get; private set; }

        public int Presses { get; private set; }

        public int Downs { get; private set; }
    }

    private sealed class SwallowReleases : IMessageFilter
    {
        public bool PreFilterMessage(ref Message m) => m.Msg == KeyUp;
    }

    private sealed class ImeView : GameView
    {
        public bool MayUseIme => CanEnableIme;
    }
}
