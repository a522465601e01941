CREATE TABLE "memberships" (
	"user_id" text NOT NULL,
	"company_id" text NOT NULL,
	CONSTRAINT "memberships_user_id_company_id_pk" PRIMARY KEY("user_id","company_id")
);
--> statement-breakpoint
CREATE TABLE "sessions" (
	"id" text PRIMARY KEY NOT NULL,
	"user_id" text NOT NULL,
	"review_of" text,
	"remembered" boolean NOT NULL,
	"generation" integer DEFAULT 0 NOT NULL,
	"rotated_at" timestamp (3) with time zone[] DEFAULT '{}' NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "users" (
	"id" text PRIMARY KEY NOT NULL,
	"partner_id" text NOT NULL,
	"role" text NOT NULL,
	"is_owner" boolean DEFAULT false NOT NULL,
	"name" text NOT NULL,
	"email" text NOT NULL,
	"username" text,
	"password_hash" text,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "users_email_unique" UNIQUE("email"),
	CONSTRAINT "users_username_unique" UNIQUE("username")
);
--> statement-breakpoint
CREATE TABLE "contact_activities" (
	"id" text PRIMARY KEY NOT NULL,
	"company_id" text NOT NULL,
	"contact_id" text NOT NULL,
	"kind" text NOT NULL,
	"item_id" text,
	"item_title" text,
	"at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "contacts" (
	"id" text PRIMARY KEY NOT NULL,
	"company_id" text NOT NULL,
	"email" text NOT NULL,
	"name" text DEFAULT '' NOT NULL,
	"password_hash" text,
	"verified_at" timestamp (3) with time zone,
	"consented_at" timestamp (3) with time zone,
	"consent_text" text,
	"subscription" text,
	"subscription_changed_at" timestamp (3) with time zone,
	"source" text NOT NULL,
	"source_item_id" text,
	"lead_since" timestamp (3) with time zone,
	"announced_at" timestamp (3) with time zone,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "contacts_companyId_email_unique" UNIQUE("company_id","email")
);
--> statement-breakpoint
CREATE TABLE "opt_outs" (
	"company_id" text NOT NULL,
	"address_hash" text NOT NULL,
	CONSTRAINT "opt_outs_company_id_address_hash_pk" PRIMARY KEY("company_id","address_hash")
);
--> statement-breakpoint
CREATE TABLE "provider_accounts" (
	"company_id" text NOT NULL,
	"provider" text NOT NULL,
	"subject" text NOT NULL,
	"contact_id" text NOT NULL,
	CONSTRAINT "provider_accounts_company_id_provider_subject_pk" PRIMARY KEY("company_id","provider","subject")
);
--> statement-breakpoint
CREATE TABLE "sign_ups" (
	"id" text PRIMARY KEY NOT NULL,
	"company_id" text NOT NULL,
	"contact_id" text NOT NULL,
	"item_id" text,
	"status" text NOT NULL,
	"told" jsonb NOT NULL,
	"told_until" timestamp (3) with time zone,
	"sequence" integer DEFAULT 0 NOT NULL,
	"remind_at" timestamp (3) with time zone,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "sign_ups_itemId_contactId_unique" UNIQUE("item_id","contact_id")
);
--> statement-breakpoint
CREATE TABLE "visitor_sign_ins" (
	"id" text PRIMARY KEY NOT NULL,
	"contact_id" text NOT NULL,
	"generation" integer DEFAULT 0 NOT NULL,
	"rotated_at" timestamp (3) with time zone[] DEFAULT '{}' NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "visitor_tickets" (
	"hash" text PRIMARY KEY NOT NULL,
	"company_id" text NOT NULL,
	"contact_id" text,
	"sealed" text NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "companies" (
	"id" text PRIMARY KEY NOT NULL,
	"partner_id" text NOT NULL,
	"name" text NOT NULL,
	"slug" text NOT NULL,
	"time_zone" text DEFAULT 'UTC' NOT NULL,
	"is_sample" boolean DEFAULT false NOT NULL,
	"profile" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"images" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"disclaimer" text DEFAULT '' NOT NULL,
	"hero_settings" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"content_visibility" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"social_cards" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"gbp_url" text DEFAULT '' NOT NULL,
	"gbp_place" jsonb,
	"sites" text[] DEFAULT '{}' NOT NULL,
	"embed_key" text NOT NULL,
	"streaming" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"schedule_changed_at" timestamp (3) with time zone,
	"content_version" integer DEFAULT 1 NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"updated_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "companies_slug_unique" UNIQUE("slug"),
	CONSTRAINT "companies_embedKey_unique" UNIQUE("embed_key")
);
--> statement-breakpoint
CREATE TABLE "company_names" (
	"key" text PRIMARY KEY NOT NULL,
	"company_id" text,
	"deleted_company_id" text
);
--> statement-breakpoint
CREATE TABLE "deleted_companies" (
	"id" text PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"deleted_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "partners" (
	"id" text PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"is_sample" boolean DEFAULT false NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "decisions" (
	"id" text PRIMARY KEY NOT NULL,
	"item_id" text NOT NULL,
	"version" integer NOT NULL,
	"kind" text NOT NULL,
	"decided_by" text NOT NULL,
	"note" text DEFAULT '' NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "releases" (
	"id" text PRIMARY KEY NOT NULL,
	"company_id" text NOT NULL,
	"day" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "items" (
	"id" text PRIMARY KEY NOT NULL,
	"company_id" text NOT NULL,
	"type" text NOT NULL,
	"slug" text NOT NULL,
	"version" integer DEFAULT 1 NOT NULL,
	"title" text NOT NULL,
	"description" text DEFAULT '' NOT NULL,
	"content" text DEFAULT '' NOT NULL,
	"image" jsonb,
	"image_description" text DEFAULT '' NOT NULL,
	"services" text[] DEFAULT '{}' NOT NULL,
	"gated" boolean DEFAULT false NOT NULL,
	"captions" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"is_outline" boolean DEFAULT false NOT NULL,
	"starts_at" timestamp (3) with time zone,
	"ends_at" timestamp (3) with time zone,
	"time_zone" text,
	"venue" text DEFAULT '' NOT NULL,
	"join_url" text DEFAULT '' NOT NULL,
	"capacity" integer,
	"file" jsonb,
	"pages" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"status" text DEFAULT 'pool' NOT NULL,
	"queued_at" timestamp (3) with time zone,
	"published_on" timestamp (3) with time zone,
	"selection_source" text,
	"queue_place" integer DEFAULT 0 NOT NULL,
	"ready_since" timestamp (3) with time zone,
	"pinned_at" timestamp (3) with time zone,
	"held" boolean DEFAULT false NOT NULL,
	"verdict" text,
	"verdict_version" integer,
	"words" "tsvector" NOT NULL,
	"teaser_words" "tsvector" NOT NULL,
	"created_by" text,
	"created_at" timestamp (3) with time zone NOT NULL,
	"updated_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "items_companyId_slug_unique" UNIQUE("company_id","slug")
);
--> statement-breakpoint
CREATE TABLE "retired_slugs" (
	"company_id" text NOT NULL,
	"slug" text NOT NULL,
	CONSTRAINT "retired_slugs_company_id_slug_pk" PRIMARY KEY("company_id","slug")
);
--> statement-breakpoint
CREATE TABLE "revisions" (
	"item_id" text NOT NULL,
	"version" integer NOT NULL,
	"snapshot" jsonb NOT NULL,
	"author_id" text,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "revisions_item_id_version_pk" PRIMARY KEY("item_id","version")
);
--> statement-breakpoint
CREATE TABLE "saved_filters" (
	"id" text PRIMARY KEY NOT NULL,
	"partner_id" text NOT NULL,
	"company_id" text,
	"name" text NOT NULL,
	"criteria" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "votes" (
	"item_id" text NOT NULL,
	"user_id" text NOT NULL,
	"vote" text NOT NULL,
	"reason" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "votes_item_id_user_id_pk" PRIMARY KEY("item_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "generation_preferences" (
	"company_id" text PRIMARY KEY NOT NULL,
	"pool_target" integer NOT NULL,
	"monthly_cap" integer NOT NULL,
	"avoided_phrases" text[] NOT NULL
);
--> statement-breakpoint
CREATE TABLE "generation_runs" (
	"id" text PRIMARY KEY NOT NULL,
	"company_id" text NOT NULL,
	"kind" text NOT NULL,
	"status" text DEFAULT 'running' NOT NULL,
	"item_id" text,
	"from_version" integer,
	"was_live" boolean DEFAULT false NOT NULL,
	"uses_model" boolean NOT NULL,
	"total" integer NOT NULL,
	"done" integer DEFAULT 0 NOT NULL,
	"problem" jsonb,
	"is_dismissed" boolean DEFAULT false NOT NULL,
	"requested_by" text,
	"created_at" timestamp (3) with time zone NOT NULL,
	"ended_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "text_sketch_marks" (
	"company_id" text PRIMARY KEY NOT NULL,
	"content_version" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "text_sketches" (
	"item_id" text PRIMARY KEY NOT NULL,
	"company_id" text NOT NULL,
	"version" integer NOT NULL,
	"bits" bit(512)
);
--> statement-breakpoint
CREATE TABLE "generation_steps" (
	"id" text PRIMARY KEY NOT NULL,
	"run_id" text NOT NULL,
	"company_id" text NOT NULL,
	"task" jsonb NOT NULL,
	"state" text DEFAULT 'open' NOT NULL,
	"due_at" timestamp (3) with time zone NOT NULL,
	"claim" text,
	"attempts" integer DEFAULT 0 NOT NULL,
	"started_at" timestamp (3) with time zone,
	"problem" jsonb,
	"held_edit" jsonb
);
--> statement-breakpoint
CREATE TABLE "generation_usage" (
	"company_id" text NOT NULL,
	"month" text NOT NULL,
	"generations" integer DEFAULT 0 NOT NULL,
	"input_tokens" bigint DEFAULT 0 NOT NULL,
	"output_tokens" bigint DEFAULT 0 NOT NULL,
	CONSTRAINT "generation_usage_company_id_month_pk" PRIMARY KEY("company_id","month")
);
--> statement-breakpoint
CREATE TABLE "daily_views" (
	"company_id" text NOT NULL,
	"day" date NOT NULL,
	"item_id" text NOT NULL,
	"views" integer NOT NULL,
	CONSTRAINT "daily_views_company_id_day_item_id_pk" PRIMARY KEY("company_id","day","item_id")
);
--> statement-breakpoint
CREATE TABLE "result_mailings" (
	"company_id" text PRIMARY KEY NOT NULL,
	"new_leads" text DEFAULT 'soon' NOT NULL,
	"monthly_report" boolean DEFAULT false NOT NULL,
	"reported_month" text DEFAULT '' NOT NULL
);
--> statement-breakpoint
CREATE TABLE "newsletter_settings" (
	"company_id" text PRIMARY KEY NOT NULL,
	"chosen" jsonb NOT NULL,
	"digest_checked_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "newsletters" (
	"id" text PRIMARY KEY NOT NULL,
	"company_id" text NOT NULL,
	"subject" text DEFAULT '' NOT NULL,
	"introduction" text DEFAULT '' NOT NULL,
	"item_ids" text[] DEFAULT '{}' NOT NULL,
	"is_digest" boolean DEFAULT false NOT NULL,
	"status" text DEFAULT 'draft' NOT NULL,
	"send_at" timestamp (3) with time zone,
	"mail" jsonb,
	"outbox_only" boolean DEFAULT false NOT NULL,
	"problem" text,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "newsletter_receipts" (
	"newsletter_id" text NOT NULL,
	"contact_id" text NOT NULL,
	"state" text NOT NULL,
	"attempts" integer NOT NULL,
	"problem" text,
	"at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "newsletter_receipts_newsletter_id_contact_id_pk" PRIMARY KEY("newsletter_id","contact_id")
);
--> statement-breakpoint
CREATE TABLE "notifications" (
	"id" text PRIMARY KEY NOT NULL,
	"partner_id" text NOT NULL,
	"company_id" text,
	"audience" text NOT NULL,
	"text" text NOT NULL,
	"tone" text NOT NULL,
	"path" text NOT NULL,
	"once" text,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "notifications_once_unique" UNIQUE("once")
);
--> statement-breakpoint
CREATE TABLE "notification_read_marks" (
	"user_id" text PRIMARY KEY NOT NULL,
	"until" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "preview_mails" (
	"item_id" text NOT NULL,
	"queued_at" timestamp (3) with time zone NOT NULL,
	"days_before" integer NOT NULL,
	CONSTRAINT "preview_mails_item_id_queued_at_days_before_pk" PRIMARY KEY("item_id","queued_at","days_before")
);
--> statement-breakpoint
CREATE TABLE "account_offers" (
	"company_id" text NOT NULL,
	"network" text NOT NULL,
	"user_id" text NOT NULL,
	"sealed_accounts" text NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "account_offers_company_id_network_user_id_pk" PRIMARY KEY("company_id","network","user_id")
);
--> statement-breakpoint
CREATE TABLE "connection_trips" (
	"key" text PRIMARY KEY NOT NULL,
	"company_id" text NOT NULL,
	"network" text NOT NULL,
	"user_id" text NOT NULL,
	"sealed_secret" text NOT NULL,
	"return_url" text NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "connections" (
	"id" text PRIMARY KEY NOT NULL,
	"company_id" text NOT NULL,
	"network" text NOT NULL,
	"account_id" text NOT NULL,
	"account_name" text NOT NULL,
	"sealed_tokens" text NOT NULL,
	"expires_at" timestamp (3) with time zone,
	"problem" text,
	"connected_at" timestamp (3) with time zone NOT NULL,
	"checked_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "connections_companyId_network_unique" UNIQUE("company_id","network")
);
--> statement-breakpoint
CREATE TABLE "posts" (
	"id" text PRIMARY KEY NOT NULL,
	"company_id" text NOT NULL,
	"network" text NOT NULL,
	"item_id" text NOT NULL,
	"status" text NOT NULL,
	"published_on" timestamp (3) with time zone,
	"automatic_day" text,
	"due_at" timestamp (3) with time zone,
	"claim" text,
	"tries" integer DEFAULT 0 NOT NULL,
	"look_ups" integer DEFAULT 0 NOT NULL,
	"problem" text,
	"remedy" text,
	"account_id" text,
	"sent_text" text,
	"sent_at" timestamp (3) with time zone,
	"remote_id" text,
	"url" text,
	"posted_at" timestamp (3) with time zone,
	CONSTRAINT "posts_itemId_network_unique" UNIQUE("item_id","network")
);
--> statement-breakpoint
CREATE TABLE "rate_counts" (
	"key" text PRIMARY KEY NOT NULL,
	"count" integer NOT NULL,
	"resets_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "installation" (
	"id" integer PRIMARY KEY DEFAULT 1 NOT NULL,
	"key_fingerprint" text NOT NULL,
	"key_changed_at" timestamp (3) with time zone,
	"backed_up_at" timestamp (3) with time zone,
	"backup_problem" text,
	"backup_failed_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "restored_jobs" (
	"id" text PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"data" jsonb NOT NULL,
	"start_after" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "outgoing_mail" (
	"id" text PRIMARY KEY NOT NULL,
	"sealed" text NOT NULL,
	"about" text[] DEFAULT '{}' NOT NULL,
	"state" text DEFAULT 'waiting' NOT NULL,
	"attempts" integer DEFAULT 0 NOT NULL,
	"problem" text,
	"updated_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "memberships" ADD CONSTRAINT "memberships_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "memberships" ADD CONSTRAINT "memberships_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_review_of_companies_id_fk" FOREIGN KEY ("review_of") REFERENCES "public"."companies"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "users" ADD CONSTRAINT "users_partner_id_partners_id_fk" FOREIGN KEY ("partner_id") REFERENCES "public"."partners"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "contact_activities" ADD CONSTRAINT "contact_activities_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "contact_activities" ADD CONSTRAINT "contact_activities_contact_id_contacts_id_fk" FOREIGN KEY ("contact_id") REFERENCES "public"."contacts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "contact_activities" ADD CONSTRAINT "contact_activities_item_id_items_id_fk" FOREIGN KEY ("item_id") REFERENCES "public"."items"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "contacts" ADD CONSTRAINT "contacts_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "contacts" ADD CONSTRAINT "contacts_source_item_id_items_id_fk" FOREIGN KEY ("source_item_id") REFERENCES "public"."items"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "opt_outs" ADD CONSTRAINT "opt_outs_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "provider_accounts" ADD CONSTRAINT "provider_accounts_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "provider_accounts" ADD CONSTRAINT "provider_accounts_contact_id_contacts_id_fk" FOREIGN KEY ("contact_id") REFERENCES "public"."contacts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sign_ups" ADD CONSTRAINT "sign_ups_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sign_ups" ADD CONSTRAINT "sign_ups_contact_id_contacts_id_fk" FOREIGN KEY ("contact_id") REFERENCES "public"."contacts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sign_ups" ADD CONSTRAINT "sign_ups_item_id_items_id_fk" FOREIGN KEY ("item_id") REFERENCES "public"."items"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "visitor_sign_ins" ADD CONSTRAINT "visitor_sign_ins_contact_id_contacts_id_fk" FOREIGN KEY ("contact_id") REFERENCES "public"."contacts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "visitor_tickets" ADD CONSTRAINT "visitor_tickets_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "visitor_tickets" ADD CONSTRAINT "visitor_tickets_contact_id_contacts_id_fk" FOREIGN KEY ("contact_id") REFERENCES "public"."contacts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "companies" ADD CONSTRAINT "companies_partner_id_partners_id_fk" FOREIGN KEY ("partner_id") REFERENCES "public"."partners"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "company_names" ADD CONSTRAINT "company_names_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "company_names" ADD CONSTRAINT "company_names_deleted_company_id_deleted_companies_id_fk" FOREIGN KEY ("deleted_company_id") REFERENCES "public"."deleted_companies"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "decisions" ADD CONSTRAINT "decisions_item_id_items_id_fk" FOREIGN KEY ("item_id") REFERENCES "public"."items"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "releases" ADD CONSTRAINT "releases_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "items" ADD CONSTRAINT "items_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "items" ADD CONSTRAINT "items_created_by_users_id_fk" FOREIGN KEY ("created_by") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "retired_slugs" ADD CONSTRAINT "retired_slugs_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "revisions" ADD CONSTRAINT "revisions_item_id_items_id_fk" FOREIGN KEY ("item_id") REFERENCES "public"."items"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "revisions" ADD CONSTRAINT "revisions_author_id_users_id_fk" FOREIGN KEY ("author_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "saved_filters" ADD CONSTRAINT "saved_filters_partner_id_partners_id_fk" FOREIGN KEY ("partner_id") REFERENCES "public"."partners"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "saved_filters" ADD CONSTRAINT "saved_filters_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "votes" ADD CONSTRAINT "votes_item_id_items_id_fk" FOREIGN KEY ("item_id") REFERENCES "public"."items"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "votes" ADD CONSTRAINT "votes_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "generation_preferences" ADD CONSTRAINT "generation_preferences_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "generation_runs" ADD CONSTRAINT "generation_runs_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "generation_runs" ADD CONSTRAINT "generation_runs_item_id_items_id_fk" FOREIGN KEY ("item_id") REFERENCES "public"."items"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "generation_runs" ADD CONSTRAINT "generation_runs_requested_by_users_id_fk" FOREIGN KEY ("requested_by") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "text_sketch_marks" ADD CONSTRAINT "text_sketch_marks_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "text_sketches" ADD CONSTRAINT "text_sketches_item_id_items_id_fk" FOREIGN KEY ("item_id") REFERENCES "public"."items"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "text_sketches" ADD CONSTRAINT "text_sketches_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "generation_steps" ADD CONSTRAINT "generation_steps_run_id_generation_runs_id_fk" FOREIGN KEY ("run_id") REFERENCES "public"."generation_runs"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "generation_steps" ADD CONSTRAINT "generation_steps_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "generation_usage" ADD CONSTRAINT "generation_usage_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "daily_views" ADD CONSTRAINT "daily_views_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "result_mailings" ADD CONSTRAINT "result_mailings_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "newsletter_settings" ADD CONSTRAINT "newsletter_settings_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "newsletters" ADD CONSTRAINT "newsletters_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "newsletter_receipts" ADD CONSTRAINT "newsletter_receipts_newsletter_id_newsletters_id_fk" FOREIGN KEY ("newsletter_id") REFERENCES "public"."newsletters"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "newsletter_receipts" ADD CONSTRAINT "newsletter_receipts_contact_id_contacts_id_fk" FOREIGN KEY ("contact_id") REFERENCES "public"."contacts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notifications" ADD CONSTRAINT "notifications_partner_id_partners_id_fk" FOREIGN KEY ("partner_id") REFERENCES "public"."partners"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notifications" ADD CONSTRAINT "notifications_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "preview_mails" ADD CONSTRAINT "preview_mails_item_id_items_id_fk" FOREIGN KEY ("item_id") REFERENCES "public"."items"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "account_offers" ADD CONSTRAINT "account_offers_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "account_offers" ADD CONSTRAINT "account_offers_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "connection_trips" ADD CONSTRAINT "connection_trips_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "connection_trips" ADD CONSTRAINT "connection_trips_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "connections" ADD CONSTRAINT "connections_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "posts" ADD CONSTRAINT "posts_company_id_companies_id_fk" FOREIGN KEY ("company_id") REFERENCES "public"."companies"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "posts" ADD CONSTRAINT "posts_item_id_items_id_fk" FOREIGN KEY ("item_id") REFERENCES "public"."items"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "memberships_company_id_index" ON "memberships" USING btree ("company_id");--> statement-breakpoint
CREATE INDEX "sessions_user_id_index" ON "sessions" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "users_partner_id_index" ON "users" USING btree ("partner_id");--> statement-breakpoint
CREATE INDEX "contact_activities_contact_id_at_index" ON "contact_activities" USING btree ("contact_id","at");--> statement-breakpoint
CREATE INDEX "contact_activities_company_id_at_index" ON "contact_activities" USING btree ("company_id","at");--> statement-breakpoint
CREATE INDEX "contact_activities_item_id_index" ON "contact_activities" USING btree ("item_id");--> statement-breakpoint
CREATE INDEX "contacts_company_id_created_at_index" ON "contacts" USING btree ("company_id","created_at");--> statement-breakpoint
CREATE INDEX "contacts_company_id_subscription_id_index" ON "contacts" USING btree ("company_id","subscription","id");--> statement-breakpoint
CREATE INDEX "contacts_source_item_id_index" ON "contacts" USING btree ("source_item_id");--> statement-breakpoint
CREATE INDEX "contacts_company_id_lead_since_id_index" ON "contacts" USING btree ("company_id","lead_since","id") WHERE lead_since is not null;--> statement-breakpoint
CREATE INDEX "contacts_unannounced" ON "contacts" USING btree ("company_id") WHERE lead_since is not null and announced_at is null;--> statement-breakpoint
CREATE INDEX "provider_accounts_contact_id_index" ON "provider_accounts" USING btree ("contact_id");--> statement-breakpoint
CREATE INDEX "sign_ups_contact_id_index" ON "sign_ups" USING btree ("contact_id");--> statement-breakpoint
CREATE INDEX "sign_ups_remind_at_index" ON "sign_ups" USING btree ("remind_at");--> statement-breakpoint
CREATE INDEX "visitor_sign_ins_contact_id_index" ON "visitor_sign_ins" USING btree ("contact_id");--> statement-breakpoint
CREATE INDEX "visitor_tickets_contact_id_index" ON "visitor_tickets" USING btree ("contact_id");--> statement-breakpoint
CREATE INDEX "companies_partner_id_index" ON "companies" USING btree ("partner_id");--> statement-breakpoint
CREATE INDEX "company_names_company_id_index" ON "company_names" USING btree ("company_id");--> statement-breakpoint
CREATE INDEX "decisions_item_id_index" ON "decisions" USING btree ("item_id");--> statement-breakpoint
CREATE INDEX "releases_company_id_day_index" ON "releases" USING btree ("company_id","day");--> statement-breakpoint
CREATE INDEX "items_by_creation" ON "items" USING btree ("company_id","created_at" DESC NULLS FIRST,"id","status","type");--> statement-breakpoint
CREATE INDEX "items_by_publication" ON "items" USING btree ("company_id","status","published_on" DESC NULLS FIRST,"id","type");--> statement-breakpoint
CREATE INDEX "items_created_by_index" ON "items" USING btree ("created_by");--> statement-breakpoint
CREATE INDEX "items_words_index" ON "items" USING gin ("words") WITH (fastupdate=false);--> statement-breakpoint
CREATE INDEX "saved_filters_partner_id_index" ON "saved_filters" USING btree ("partner_id");--> statement-breakpoint
CREATE INDEX "saved_filters_company_id_index" ON "saved_filters" USING btree ("company_id");--> statement-breakpoint
CREATE INDEX "votes_user_id_index" ON "votes" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "generation_runs_company_id_created_at_index" ON "generation_runs" USING btree ("company_id","created_at");--> statement-breakpoint
CREATE INDEX "generation_runs_item_id_index" ON "generation_runs" USING btree ("item_id");--> statement-breakpoint
CREATE UNIQUE INDEX "one_running_per_item" ON "generation_runs" USING btree ("item_id") WHERE status = 'running';--> statement-breakpoint
CREATE INDEX "text_sketches_company_id_index" ON "text_sketches" USING btree ("company_id");--> statement-breakpoint
CREATE INDEX "generation_steps_run_id_index" ON "generation_steps" USING btree ("run_id");--> statement-breakpoint
CREATE INDEX "generation_steps_company_id_started_at_index" ON "generation_steps" USING btree ("company_id","started_at");--> statement-breakpoint
CREATE INDEX "generation_steps_due_at_index" ON "generation_steps" USING btree ("due_at") WHERE state = 'open';--> statement-breakpoint
CREATE INDEX "newsletters_company_id_created_at_index" ON "newsletters" USING btree ("company_id","created_at");--> statement-breakpoint
CREATE INDEX "newsletters_status_index" ON "newsletters" USING btree ("status");--> statement-breakpoint
CREATE INDEX "newsletter_receipts_newsletter_id_state_at_index" ON "newsletter_receipts" USING btree ("newsletter_id","state","at");--> statement-breakpoint
CREATE INDEX "newsletter_receipts_contact_id_index" ON "newsletter_receipts" USING btree ("contact_id");--> statement-breakpoint
CREATE INDEX "notifications_partner_id_created_at_index" ON "notifications" USING btree ("partner_id","created_at");--> statement-breakpoint
CREATE INDEX "notifications_company_id_index" ON "notifications" USING btree ("company_id");--> statement-breakpoint
CREATE INDEX "posts_company_id_automatic_day_index" ON "posts" USING btree ("company_id","automatic_day");--> statement-breakpoint
CREATE INDEX "posts_company_id_status_index" ON "posts" USING btree ("company_id","status");--> statement-breakpoint
CREATE INDEX "posts_due_at_index" ON "posts" USING btree ("due_at");