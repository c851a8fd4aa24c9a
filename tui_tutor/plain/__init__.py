"""The same sessions as lines of text and typed commands, for screen readers, dumb terminals and pipes."""
