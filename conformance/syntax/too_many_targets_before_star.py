# At most 255 targets may come before a star.
# level: detail
# needs: exceptions, builtin SyntaxError, builtin compile, builtin exec
# exercises: unpack_helper
# since: 3.10
exec("a, " * 255 + "*b = range(256)")
print(b)
try:
    compile("a, " * 256 + "*b = x", "<test>", "exec")
except SyntaxError as e:
    print(e.msg, e.lineno, e.offset, e.end_lineno, e.end_offset)
