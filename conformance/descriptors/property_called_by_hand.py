# A property's __get__ works without the owner, on any object.
# level: language
# needs:
# exercises: wrap_descr_get
# since:
print(property(len).__get__("abc"))
property(None, print).__set__("obj", "value")
property(fdel=print).__delete__("gone")
