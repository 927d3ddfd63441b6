# A property's __get__ works without the owner, on any object.
# level: language
# needs: keyword-arguments, descriptors, builtin len, builtin property
# exercises: wrap_descr_get
# since: 3.9
print(property(len).__get__("abc"))
property(None, print).__set__("obj", "value")
property(fdel=print).__delete__("gone")
