"""Drawing through one strip buffer."""
