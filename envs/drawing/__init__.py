"""Draw a scene, as text or as a picture."""
