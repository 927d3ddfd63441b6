# A tree cannot have more defaults than parameters.
# level: detail
# needs:
# exercises: validate_arguments
# since:
for field in "args", "kw_defaults":
    tree = compile("lambda a=1, *, k=2: 0", "f", "eval", 0x400)
    getattr(tree.body.args, field).clear()
    try:
        compile(tree, "f", "eval")
    except ValueError as e:
        print(e)
