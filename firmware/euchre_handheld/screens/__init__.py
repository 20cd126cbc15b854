"""The screens, and the parts that a few of them share. A screen is loaded when it opens, and names its class SCREEN."""
