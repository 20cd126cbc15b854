"""Every screen but the table. Each is loaded when it opens, and names its class SCREEN."""
