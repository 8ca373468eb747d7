"""Files and pasted text coming in and going out."""
