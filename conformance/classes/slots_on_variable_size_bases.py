# int and bytes allow only empty slots.
# level: detail
# needs: exceptions, builtin TypeError, builtin bytes, builtin int, builtin type
# exercises: type_new_slots_impl
# since: 3.9
for base in int, bytes, type:
    try:
        type("C", (base,), {"__slots__": ["x"]})
    except TypeError as e:
        print(e)
print(type("C", (int,), {"__slots__": []})(5))
