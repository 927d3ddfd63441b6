# Each bad __slots__ has its message.
# level: detail
# needs: exceptions, builtin TypeError, builtin ValueError, builtin type
# exercises: type_new_slots_impl
# since: 3.12
for slots in [1], ["a-b"], ["__dict__"] * 2, ["__weakref__"] * 2:
    try:
        type("C", (), {"__slots__": slots})
    except TypeError as e:
        print(e)
try:
    type("C", (), {"__slots__": ["__x"], "_C__x": 0})
except ValueError as e:
    print(e)
