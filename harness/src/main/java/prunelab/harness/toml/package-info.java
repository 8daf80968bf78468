/** Reads the TOML files that users write, strictly. */
