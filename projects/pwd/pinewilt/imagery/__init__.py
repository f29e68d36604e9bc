"""Open an orthomosaic, photo or cube; read a window; valid pixels; bands; pixel to ground."""
