# Stripping takes a set of characters, or whitespace.
# level: detail
# needs: exceptions, builtin Exception, builtin ascii, builtin str, builtin type
# exercises: do_argstrip
# since: 3.9
print(ascii("\u3000\x1f a \u200b ".strip()), "xyaxy".lstrip("yx"), "xyaxy".rstrip("yx€"), "aa".strip("a") == "")
try:
    print("a".lstrip(1))
except Exception as error:
    print(type(error).__name__, ascii(str(error)))
