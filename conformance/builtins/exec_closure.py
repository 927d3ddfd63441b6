# exec takes exactly the cells that a code object needs.
# level: detail
# needs: lambda, keyword-arguments, exceptions, code-objects, builtin TypeError, builtin compile, builtin exec
# exercises: builtin_exec_impl
# since: 3.11
inner = (lambda a: lambda: print(a))("cell")
exec(inner.__code__, closure=inner.__closure__)
for source, closure in [(inner.__code__, None), (inner.__code__, (1,)), ("1", ()), (compile("1", "", "exec"), ())]:
    try:
        exec(source, closure=closure)
    except TypeError as refusal:
        print(refusal)
