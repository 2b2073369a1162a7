"""Turns pictures and text into SpriteLists, rasterised for the real framebuffer."""
