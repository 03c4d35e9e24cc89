# Passes one event of a coding agent, read from standard input, to the pet.
# Usage: sh twinpet-hook.sh AGENT AGENT_PID [answer | EVENT] [steer [OUTPUT]]
# With steer, it prints the order that the pet has for the session, or else OUTPUT.
# The installed command line hides errors, and drains the input if this ends with any code but 0.
# Up to curl everything is built into the shell, since each further process would cost a tenth of the whole.

folder=${0%/*}
read -r pet port proof <"$folder/pet" && kill -0 "$pet" || exit 1

agent_pid=$2
config=
case $1 in
# The installer replaces this line with a case for each agent whose record names variables.
esac
case $config in
'') query= ;;
*[!A-Za-z0-9/._-]*)
  query='&config='
  for byte in $(printf %s "$config" | od -An -v -tx1); do query=$query%$byte; done
  ;;
*) query="&config=$config" ;;
esac
case $agent_pid in *[!0-9]*) agent_pid= ;; esac
origin=http://127.0.0.1:$port
url="$origin/hooks/$1?pid=$agent_pid$query"

# -q must come first: it keeps the user's .curlrc out.
call() { curl -q -K "$folder/curlrc" "$@"; }

# An empty event, which costs the pet nothing. Any reply at all shows that it is awake.
pet_replies() { call -m "$1" --data-binary '{}' "$origin/hooks/watch" >/dev/null; }

# A pet that has missed a deadline is hardly waited for. On waking it finds the events, and empties the mark.
deadline=0.5
[ -s "$folder/stalled" ] && deadline=0.1

# Only the real pet knows the proof. Whatever else holds the port decides nothing.
first_line="$proof
"

# A request that cannot wait for an answer is still reported.
if [ "$3" != answer ] || { [ $deadline = 0.1 ] && ! pet_replies 0.3; }; then
  event=${3#answer}
  reply=$(exec curl -q -K "$folder/curlrc" -m $deadline --data-binary @- "$url${event:+&event=$event}${4:+&steer=1}")
  case $? in
  0) ;;
  28) [ $deadline = 0.1 ] || echo "$pet" >"$folder/stalled" ;;
  *) exit 1 ;;
  esac
  [ "$4" ] || exit 0
  # The reply holds a ticket if there is an order.
  case $reply in "$first_line"?*)
    reply=$(call -m 5 --data-binary "{\"ticket\":\"${reply#"$first_line"}\"}" "$origin/orders/collect")
    ;;
  esac
  case $reply in
  "$first_line"?*) printf '%s\n' "${reply#"$first_line"}" ;;
  *) [ -z "$5" ] || printf '%s\n' "$5" ;;
  esac
  exit 0
fi

exec 3<&0
reply=$(
  curl -q -K "$folder/curlrc" -m 570 --data-binary @- "$url&answer=1" <&3 &
  asking=$!
  # Withdraws the question once the pet hangs, or once nobody waits for this hook.
  {
    while sleep 1 && kill -0 $$ && kill -0 $PPID && kill -0 "${agent_pid:-$$}" && pet_replies 2; do :; done
    kill $asking
  } >/dev/null 3<&- &
  wait $asking
  status=$?
  kill $!
  exit $status
) || exit 1

case $reply in "$first_line"*) printf '%s\n' "${reply#"$first_line"}" ;; esac
