# At module level, locals() is globals().
# level: language
# needs: builtin globals, builtin locals
# exercises: builtin_locals_impl
# since: 3.9
print(locals() is globals())
