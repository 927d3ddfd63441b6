# __dict__ among the slots allows other attributes.
# level: language
# needs: classes, slots
# exercises: type_new_visit_slots
# since: 3.9
class C:
    __slots__ = ("x", "__dict__")
c = C()
c.x = c.y = 1
print(c.__dict__)
