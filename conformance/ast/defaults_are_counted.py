# A tree cannot have more defaults than parameters.
# level: detail
# needs: lambda, default-arguments, keyword-only, exceptions, builtin ValueError, builtin compile, builtin getattr
# exercises: validate_arguments
# since: 3.9
for field in "args", "kw_defaults":
    tree = compile("lambda a=1, *, k=2: 0", "f", "eval", 0x400)
    getattr(tree.body.args, field).clear()
    try:
        compile(tree, "f", "eval")
    except ValueError as e:
        print(e)
