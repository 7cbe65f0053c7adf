"""An issue's running order, as frozen views that hold only what every reader may see."""
