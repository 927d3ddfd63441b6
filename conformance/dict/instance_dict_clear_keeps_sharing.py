# A cleared __dict__ goes on sharing its keys only while its object is alive.
# level: detail
# needs: classes
# exercises: clear_lock_held, detach_dict_from_object
# since: 3.13
class C:
    pass
c = C()
attached, detached = c.__dict__, C().__dict__
attached.clear()
detached.clear()
print(attached.__sizeof__(), detached.__sizeof__())
