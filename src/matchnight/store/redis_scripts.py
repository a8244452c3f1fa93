"""The Lua that Redis runs, each script as one atomic step. All time is Redis's own."""

_NOW = """
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
"""

# A room is a stream whose nth entry has the id 0-n. XADD alone would accept a gap, or any id on a
# key that has vanished. The last entry's bytes are compared too, since a Redis that lost its tail
# may have grown a different one. XADD comes first: a full Redis refuses only the first write.
# Gives 1 if kept, 0 for a conflict, and -1 if the key is no stream or its end was deleted.
APPEND = (
    _NOW
    + """
local log, rooms = unpack(KEYS)
local room, count, last, entry, keep, channel, process = unpack(ARGV)
local newest = redis.pcall('XREVRANGE', log, '+', '-', 'COUNT', 1)
if newest.err then return string.find(newest.err, 'WRONGTYPE') and -1 or newest end
local tail = newest[1] or {'0-0', {'', ''}}
if tail[1] ~= '0-' .. count or tail[2][2] ~= last then return 0 end
local added = redis.pcall('XADD', log, '0-' .. (count + 1), 'entry', entry)
if added.err then return string.find(added.err, 'equal or smaller') and -1 or added end
redis.call('PEXPIREAT', log, now + keep)
redis.call('ZADD', rooms, now + keep, room)
if count == '0' then redis.call('ZREMRANGEBYSCORE', rooms, '-inf', now - 1) end
redis.pcall('PUBLISH', channel, process)
return 1
"""
)

COUNT_ROOMS = _NOW + "return redis.call('ZCOUNT', KEYS[1], now, '+inf')"

# A hash from each process to when its word fades, and its devices.
MEET = (
    _NOW
    + """
local here = KEYS[1]
local process, devices, fade = unpack(ARGV)
if devices == '[]' then
    redis.call('HDEL', here, process)
else
    redis.call('HSET', here, process, (now + fade) .. ' ' .. devices)
    redis.call('PEXPIRE', here, fade)
end
local others, fields = {}, redis.call('HGETALL', here)
for i = 1, #fields, 2 do
    local fades_at, theirs = string.match(fields[i + 1], '^(%d+) (.*)$')
    if tonumber(fades_at) <= now then
        redis.call('HDEL', here, fields[i])
    elseif fields[i] ~= process then
        table.insert(others, theirs)
    end
end
return others
"""
)

# Whatever would stop an append stops this: no scripts, no streams, no memory, a replica.
PROBE = """
redis.call('XADD', KEYS[1], '*', 'entry', '')
return redis.call('DEL', KEYS[1])
"""
