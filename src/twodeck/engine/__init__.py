"""The one fast statement of the rules, through which every search moves its cards."""
