# A union has the __module__ of its class.
# level: detail
# needs: builtin int, builtin str, builtin type
# exercises: union_getattro
# since: 3.14
print((int | str).__module__, type(int | None).__module__)
