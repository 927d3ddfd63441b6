# int and bytes allow only empty slots.
# level: detail
# needs:
# exercises: type_new_slots_impl
# since:
for base in int, bytes, type:
    try:
        type("C", (base,), {"__slots__": ["x"]})
    except TypeError as e:
        print(e)
print(type("C", (int,), {"__slots__": []})(5))
