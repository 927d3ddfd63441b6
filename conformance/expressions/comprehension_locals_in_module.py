# At module level, a comprehension's variable shows in locals() and not in globals().
# level: detail
# needs: comprehensions, builtin eval, builtin globals, builtin locals
# exercises: _PyFrame_HasHiddenLocals
# since: 3.9
print([("x" in locals(), "x" in globals(), eval("x")) for x in [1]])
