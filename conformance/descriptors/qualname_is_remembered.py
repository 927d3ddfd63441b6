# A descriptor works out its qualified name once.
# level: detail
# needs: classes, slots
# exercises: descr_get_qualname
# since: 3.9
class Point:
    __slots__ = "x", "y"
print(Point.x.__qualname__)
Point.__qualname__ = "Renamed"
print(Point.x.__qualname__, Point.y.__qualname__)
