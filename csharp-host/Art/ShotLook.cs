using QuaTD.Drawing;

namespace QuaTD.Art;

/// <summary>How a kind of tower fires.</summary>
/// <param name="Figure">The shot.</param>
/// <param name="Arc">How high it is lobbed, in cells.</param>
/// <param name="Flashes">Whether the muzzle flashes.</param>
/// <param name="Explodes">Whether its blast is a fireball rather than a ring.</param>
internal sealed record ShotLook(Figure Figure, float Arc = 0, bool Flashes = true, bool Explodes = false);
