# A proxy cannot wrap a list, a tuple or a number.
# level: language
# needs:
# exercises: mappingproxy_check_mapping
# since:
for x in [], (), 1:
    try:
        type(type.__dict__)(x)
    except TypeError:
        print("TypeError")
