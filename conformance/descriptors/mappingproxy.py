# A mappingproxy shows a mapping and cannot change it.
# level: detail
# needs: functions, variadic-parameters, exceptions, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: mappingproxy_check_mapping
# since: 3.12
def attempt(*sources):
    for source in sources:
        try:
            print(source, '->', repr(eval(source)))
        except Exception as error:
            print(source, '->', type(error).__name__, error)

Proxy = type(type.__dict__)
p = Proxy({'a': 1})
attempt("p", "str(p)", "p | {'b': 2}", "{'b': 2} | p", "p.get('b', 0)", "list(reversed(p))", "p == {'a': 1}", "hash(p)", "p.__ior__({})", "Proxy([])", "p.copy()")
