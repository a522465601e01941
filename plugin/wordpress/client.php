<?php

namespace Tributary;

defined('ABSPATH') || exit;

const TIMEOUT_SECONDS = 5;
const PAUSE_SECONDS = 30;
const PAUSED_UNTIL = 'tributary_paused_until';
const LONGEST_ADDRESS = 2000;

/** The render call's reply: `status`, `location`, `content_type`, `head` and `body`. Null if the server gave none. */
function render(Address $address): ?array
{
    if (strlen((string) $address) > LONGEST_ADDRESS) {
        return not_found();
    }
    $paused_until = (int) get_option(PAUSED_UNTIL);
    if ($paused_until > time()) {
        return null;
    }
    if ($paused_until) {
        // This visitor finds out whether the server is back, and the others need not wait with them.
        update_option(PAUSED_UNTIL, time() + PAUSE_SECONDS);
    }

    $started = microtime(true);
    $reply = call_server($address);
    // A quick failure keeps nobody waiting, so the next visitor may as well try.
    if (!$reply && microtime(true) - $started > 1) {
        update_option(PAUSED_UNTIL, time() + PAUSE_SECONDS);
    } elseif ($paused_until) {
        update_option(PAUSED_UNTIL, 0);
    }
    return $reply;
}

function call_server(Address $address): ?array
{
    $query = query_of(['company_name' => setting('company'), 'path' => (string) $address]);
    $response = wp_remote_get(
        setting('server') . "/api/v1/stream_plugin/render?$query",
        ['timeout' => TIMEOUT_SECONDS, 'redirection' => 0]
    );
    $status = wp_remote_retrieve_response_code($response);
    $reply = json_decode(wp_remote_retrieve_body($response), true);

    // The company is gone. A 404 from a proxy in front of the server has no such code.
    if ($status === 404 && ($reply['code'] ?? null) === 'not_found') {
        Copies::forget_all();
        return not_found();
    }
    $is_whole = is_int($reply['status'] ?? null) && is_string($reply['body'] ?? null);
    return $status === 200 && $is_whole ? $reply + ['head' => null, 'location' => null] : null;
}

function query_of(array $parameters): string
{
    return http_build_query($parameters, '', '&', PHP_QUERY_RFC3986);
}

function not_found(): array
{
    return notice(404, setting('gone_title') ?: 'This page is not here', setting('gone_text'));
}

function unavailable(): array
{
    return notice(503, setting('outage_title') ?: 'This page will be back soon', setting('outage_text'));
}

/** A reply of the plugin's own, in the shape of the server's. */
function notice(int $status, string $title, string $text): array
{
    return [
        'status' => $status,
        'location' => null,
        'head' => sprintf('<title>%s</title>', esc_html($title)),
        'body' => sprintf('<div class="tributary-notice"><h1>%s</h1><p>%s</p></div>', esc_html($title), esc_html($text)),
    ];
}
