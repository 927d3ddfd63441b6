# At module level, locals() is globals().
# level: language
# needs:
# exercises: builtin_locals_impl
# since:
print(locals() is globals())
