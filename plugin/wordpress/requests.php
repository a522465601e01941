<?php

namespace Tributary;

defined('ABSPATH') || exit;

/** Takes over a request for the home or anything below it, unless only WordPress has a page there. */
function serve_home(\WP $wp): void
{
    $address = is_admin() ? null : Address::requested()->below(setting('home'));
    if (!$address) {
        return;
    }
    $reply = Copies::page($address) ?? unavailable();
    if ($reply['status'] >= 400 && $address->name() !== '' && wordpress_has_posts($wp)) {
        return;
    }
    // Nothing tells a page cache of an edit.
    defined('DONOTCACHEPAGE') || define('DONOTCACHEPAGE', true);
    follow_redirect($reply);
    if ($reply['head'] === null) {
        send_status($reply['status']);
        header('Content-Type: ' . $reply['content_type']);
        header('X-Content-Type-Options: nosniff');
        echo $reply['body'];
        exit;
    }

    query_nothing($wp);
    remove_action('template_redirect', 'redirect_canonical');
    remove_action('template_redirect', __NAMESPACE__ . '\redirect_old_address', -100);
    add_action('template_redirect', fn() => send_status($reply['status']), -100);
    show_in_theme($reply);
}

/** A blog whose permalinks start with the home's path keeps its posts and archives. */
function wordpress_has_posts(\WP $wp): bool
{
    return $wp->matched_rule && empty($wp->query_vars['error']) && (new \WP_Query($wp->query_vars))->have_posts();
}

/** Leaves a main query that is no post, no archive and no 404, so that themes and plugins add nothing for those. */
function query_nothing(\WP $wp): void
{
    // With no variables at all, WordPress would show the front page.
    $wp->query_vars = ['tributary' => true, 'no_found_rows' => true];
    add_action('parse_query', function (\WP_Query $query) {
        if ($query->get('tributary')) {
            $query->is_home = false;
        }
    });
    add_filter('posts_pre_query', fn($posts, $query) => $query->get('tributary') ? [] : $posts, 10, 2);
    add_filter('pre_handle_404', '__return_true');
}

function send_status(int $status): void
{
    status_header($status);
    // WordPress has sent a stricter header for those who are signed in.
    if (!is_user_logged_in()) {
        header('Cache-Control: no-cache');
    }
    if ($status === 503) {
        header('Retry-After: ' . MINUTE_IN_SECONDS);
    }
}

function follow_redirect(?array $reply): void
{
    // Staff may redirect to any site, so `wp_safe_redirect` does not fit.
    if ($reply && $reply['location'] && wp_redirect(esc_url_raw($reply['location']), $reply['status'], 'Tributary')) {
        exit;
    }
}

/** Where WordPress has nothing, staff may have listed a redirect. */
function redirect_old_address(): void
{
    $address = Address::requested();
    if (is_404() || is_empty_list() || is_ignored_path($address)) {
        follow_redirect(render(new Address("/-/outside$address->path", $address->query)));
    }
}

/** Once its posts are deleted, WordPress still answers 200 for its feed, its categories and its authors. */
function is_empty_list(): bool
{
    return (is_feed() || is_archive()) && !$GLOBALS['wp_query']->post_count;
}

/** With plain permalinks WordPress reads no path, and shows its front page in place of a 404. */
function is_ignored_path(Address $address): bool
{
    $on_site = $address->below(home_url());
    return !get_option('permalink_structure') && $on_site && !in_array($on_site->name(), ['', 'index.php'], true);
}

function add_sitemap($robots, $is_public)
{
    return $is_public ? rtrim($robots) . "\n\nSitemap: " . esc_url_raw(setting('home') . '/sitemap.xml') . "\n" : $robots;
}
