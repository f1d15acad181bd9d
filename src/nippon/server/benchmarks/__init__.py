"""The server under load and under kills. All of it runs on loopback, in temporary folders."""
