# A proxy cannot wrap a list, a tuple or a number.
# level: language
# needs: exceptions, builtin TypeError, builtin type
# exercises: mappingproxy_check_mapping
# since: 3.9
for x in [], (), 1:
    try:
        type(type.__dict__)(x)
    except TypeError:
        print("TypeError")
