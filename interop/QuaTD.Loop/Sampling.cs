namespace QuaTD.Loop;

/// <summary>How a picture's pixels are read when it is scaled or turned.</summary>
public enum Sampling
{
    /// <summary>Mixes neighbouring pixels, averages them in a picture that is shrunk, and antialiases the edges of a turned sprite.</summary>
    Smooth,

    /// <summary>Takes the nearest pixel, which keeps pixel art sharp.</summary>
    Nearest,
}
