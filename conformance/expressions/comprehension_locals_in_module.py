# At module level, a comprehension's variable shows in locals() and not in globals().
# level: detail
# needs:
# exercises: _PyFrame_HasHiddenLocals
# since:
print([("x" in locals(), "x" in globals(), eval("x")) for x in [1]])
