import _cycle_first

print(hasattr(_cycle_first, "early"), hasattr(_cycle_first, "late"))
