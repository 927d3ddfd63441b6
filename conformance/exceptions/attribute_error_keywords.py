# AttributeError takes name and obj by keyword.
# level: language
# needs: keyword-arguments, builtin AttributeError
# exercises: AttributeError_init
# since: 3.10
e = AttributeError("m", name="n", obj=3)
print(e.name, e.obj, e.args)
