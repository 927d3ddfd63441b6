# Code objects compare by what they do and where, but not by file name or qualified name.
# level: detail
# needs: lambda, keyword-arguments, call-unpacking, floats, bytes, code-objects, builtin hash, builtin list
# exercises: code_richcompare
# since: 3.11
code = (lambda: 1000).__code__
for change in (
    {}, {"co_filename": "other"}, {"co_qualname": "other"}, {"co_stacksize": 9},
    {"co_name": "other"}, {"co_firstlineno": 99}, {"co_consts": (1000.0,)}, {"co_linetable": b""},
):
    print(list(change), code == code.replace(**change))
print(hash(code) == hash(code.replace(co_filename="other")), code.__lt__(code))
