# An attribute of an imported name is called without the method form.
# level: detail
# needs: builtin compile
# exercises: is_import_originated
# since: 3.14
print(compile("import m\nm.f()", "f", "exec").co_code.hex())
print(compile("m = 0\nm.f()", "f", "exec").co_code.hex())
