# In a raw string a backslash stays, and still protects a quote.
# level: language
# needs: exceptions, bytes, builtin SyntaxError, builtin compile
# exercises: _PyPegen_parse_string
# since: 3.9
print(r"\n\x", r"\"", R'\\', rb"\n" == b"\\n")
try:
    compile('r"\\"', "<test>", "exec")
except SyntaxError:
    print("SyntaxError")
