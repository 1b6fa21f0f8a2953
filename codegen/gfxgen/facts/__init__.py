"""Facts about hardware and number formats, read from the TOML tables."""
