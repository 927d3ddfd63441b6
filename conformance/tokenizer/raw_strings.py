# In a raw string a backslash stays, and still protects a quote.
# level: language
# needs:
# exercises: _PyPegen_parse_string
# since:
print(r"\n\x", r"\"", R'\\', rb"\n" == b"\\n")
try:
    compile('r"\\"', "<test>", "exec")
except SyntaxError:
    print("SyntaxError")
