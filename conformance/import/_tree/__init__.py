print("package")
__all__ = ["value", "leaf"]
value = "top"
