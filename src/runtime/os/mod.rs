//! The runtime's only way to the operating system.
