# AttributeError takes name and obj by keyword.
# level: language
# needs:
# exercises: AttributeError_init
# since:
e = AttributeError("m", name="n", obj=3)
print(e.name, e.obj, e.args)
