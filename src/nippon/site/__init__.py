"""The static site: the app in a browser's worker, and the build that puts it there."""
